// RUN: --split-input-file --verify-diagnostics

// expected-error @+1 {{invalid array element type}}
!t = !llvm.array<2 x token>

// -----

// expected-error @+1 {{invalid function result type}}
!t = !llvm.func<label ()>

// -----

// expected-error @+1 {{invalid function argument type}}
!t = !llvm.func<i8 (void)>

// -----

// expected-error @+1 {{after '...'}}
!t = !llvm.func<i8 (..., i8)>

// -----

// expected-error @+1 {{invalid LLVM structure element type}}
!t = !llvm.struct<(i8, metadata)>

// -----

// expected-error @+1 {{only identified structs can be opaque}}
!t = !llvm.struct<opaque>

// -----

// expected-error @+1 {{only allowed in a recursive struct}}
!t = !llvm.struct<"s">

// -----

// expected-error @+1 {{already used for an enclosing struct}}
!t = !llvm.struct<"s", (struct<"s", (i8)>)>

// -----

!t = !llvm.struct<"s", (i8)>
// expected-error @+1 {{already used with a different body}}
!u = !llvm.struct<"s", packed (i8)>

// -----

!t = !llvm.struct<"s", (i8)>
// expected-error @+1 {{redeclaring defined struct as opaque}}
!u = !llvm.struct<"s", opaque>

// -----

// expected-error @+1 {{did you mean `array`}}
!t = !llvm.struct<(arrai<2 x i8>)>

// -----

// expected-error @+1 {{the types come first}}
!t = !llvm.target<"t", 1, i8>

// -----

// expected-error @+1 {{expected debug info scope}}
#a = #llvm.di_label<scope = #llvm.di_null_type>

// -----

// expected-error @+1 {{debug info tag}}
#a = #llvm.di_derived_type<tag = DW_TAG_nothing>

// -----

// expected-error @+1 {{must start with '+' or '-'}}
#a = #llvm.target_features<["sse"]>

// -----

// expected-error @+1 {{key expects an integer or a string}}
#a = #llvm.mlir.module_flag<error, "size", 1.0>
