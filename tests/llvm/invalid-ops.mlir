// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%a: i8) {
  // expected-error @+1 {{incorrect value of the 'predicate'}}
  %0 = llvm.icmp "oeq" %a, %a : i8
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @+1 {{wider than its input}}
  %0 = llvm.sext %a : i8 to i8
  llvm.return
}

// -----

llvm.func @f(%a: i64) {
  // expected-error @+1 {{from and to pointers}}
  %0 = llvm.bitcast %a : i64 to !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i8>) {
  // expected-error @+1 {{position out of bounds: 2}}
  %0 = llvm.extractvalue %a[2] : !llvm.array<2 x i8> llvm.unreachable
  llvm.return
}

// -----

llvm.func @f(%a: vector<[2]xi8>) {
  // expected-error @+1 {{splat operation}}
  %0 = llvm.shufflevector %a, %a [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{twice the elements}}
  %0 = "llvm.intr.vector.interleave2"(%a, %a) : (vector<2xi8>, vector<2xi8>) -> vector<4xi16>
  llvm.return
}

// -----

llvm.func @f(%a: vector<8xi8>) {
  // expected-error @+1 {{scalable part}}
  %0 = llvm.intr.vector.extract %a[0] : vector<[2]xi8> from vector<8xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected integer type}}
  %0 = llvm.mlir.constant(1) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{different float semantics}}
  %0 = llvm.mlir.constant(1.0) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{different number of elements: 6 vs. 4}}
  %0 = llvm.mlir.constant(dense<0> : tensor<4xi8>) : !llvm.array<2 x vector<3xi8>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{index 0 is of wrong type}}
  %0 = llvm.mlir.constant([1 : i16]) : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{cannot be indexed}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{LLVM type with size}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"s", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{unsupported type 'i24'}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{unsupported ordering 'acq_rel'}}
  llvm.store %p, %p atomic acq_rel {alignment = 8} : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i8) {
  // expected-error @+1 {{at least 'monotonic'}}
  %0 = llvm.atomicrmw add %p, %a unordered : !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{failure ordering cannot be}}
  %0 = llvm.cmpxchg %p, %p, %p seq_cst release : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{can be given only}}
  llvm.fence unordered
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not reference a symbol}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @+1 {{incorrect number of operands}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{must not produce values}}
  %0 = llvm.call @f() : () -> i8
  llvm.return
}

// -----

llvm.func @f(...) {
  // expected-error @+1 {{missing var_callee_type}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{2 trailing types}}
  llvm.call %p() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{must start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{should be a llvm.landingpad}}
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{with a personality}}
  %0 = llvm.landingpad cleanup : i8
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @+1 {{cannot all be zero}}
  llvm.cond_br %c weights([0, 0]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @+1 {{number of branch weights}}
  llvm.switch %c : i1, ^a [] {branch_weights = array<i32: 1, 2>}
^a:
  llvm.return
}
