// RUN: --split-input-file --verify-diagnostics

// expected-error @+1 {{expected LLVM type}}
llvm.func @f(index)

// -----

// expected-error @+1 {{zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @+1 {{must have 'external' or 'extern_weak' linkage}}
llvm.func weak @f()

// -----

// expected-error @+1 {{cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @+1 {{expected comdat symbol}}
llvm.func @f() comdat(@f)

// -----

// expected-error @+1 {{must also be no_inline}}
llvm.func @f() attributes {optimize_none} { llvm.return }

// -----

// expected-error @+1 {{attached to non-pointer LLVM type}}
llvm.func @f(i64 {llvm.nofree})

// -----

// expected-error @+1 {{should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval = 4})

// -----

// expected-error @+1 {{is not a valid result attribute}}
llvm.func @f() -> (i8 {llvm.returned})

// -----

// expected-error @+1 {{valid element type}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @+1 {{requires an i8 array type}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>

// -----

// expected-error @+1 {{only be omitted for string globals}}
llvm.mlir.global @g(1)

// -----

// expected-error @+1 {{expected zero value}}
llvm.mlir.global common @g(dense<[0, 1]> : vector<2xi8>) : vector<2xi8>

// -----

// expected-error @+1 {{not a power of 2}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

// expected-error @+1 {{must return the global's type}}
llvm.mlir.global @g() : i8 { llvm.return }

// -----

llvm.mlir.global @g() : i8 {
  // expected-error @+1 {{may have side effects}}
  %0 = llvm.intr.coro.size : i8
  llvm.return %0 : i8
}

// -----

// expected-error @+1 {{must always return a pointer}}
llvm.mlir.alias @a : i8 { llvm.return }

// -----

// expected-error @+1 {{must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @a
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @+1 {{not an LLVM function with a definition}}
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.func @f() {
  // expected-error @+1 {{must reference a global}}
  %0 = llvm.mlir.addressof @nothing : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() : i8
// expected-error @+1 {{address space must match}}
%0 = llvm.mlir.addressof @g : !llvm.ptr<1>

// -----

llvm.func @f() {
  // expected-error @+1 {{existing block label}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 0>
  // expected-error @+1 {{duplicate block tag}}
  llvm.blocktag <id = 0>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{must appear at the module level}}
  llvm.linker_options []
  llvm.return
}

// -----

// expected-error @+1 {{cannot read 'i64:63'}}
module attributes {llvm.data_layout = "e-m:e-p270:32:32-i64:63"} {}
