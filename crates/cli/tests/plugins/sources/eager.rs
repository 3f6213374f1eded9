//! A static constructor that allocates.

terrace_ir::register!();

extern "C" fn allocate() {
    std::hint::black_box(Box::new(1));
}

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = allocate;
