// RUN: --split-input-file --verify-diagnostics

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{same memory space}}
  %0 = ptr.to_ptr %m : memref<f32> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @+1 {{a pointer to a pointer}}
  %0 = ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @+1 {{power of 2}}
  %0 = ptr.load %p alignment = 6 : !ptr.ptr<#ptr.generic_space> -> i8
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @+1 {{expected alignment}}
  %0 = ptr.load %p atomic acquire : !ptr.ptr<#ptr.generic_space> -> i8
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @+1 {{cannot acquire}}
  ptr.store %p, %p atomic acquire alignment = 8 : !ptr.ptr<#ptr.generic_space>, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#llvm.address_space<0>>) {
  // expected-error @+1 {{LLVM type with size}}
  %0 = ptr.load %p : !ptr.ptr<#llvm.address_space<0>> -> index
  return
}

// -----

func.func @f(%p: vector<2x!ptr.ptr<#ptr.generic_space>>, %i: vector<3xi8>) {
  // expected-error @+1 {{same kind and shape}}
  %0 = ptr.ptr_add %p, %i : vector<2x!ptr.ptr<#ptr.generic_space>>, vector<3xi8>
  return
}

// -----

func.func @f(%p: vector<2x!ptr.ptr<#ptr.generic_space>>) {
  // expected-error @+1 {{same container type}}
  %0 = ptr.ptr_diff %p, %p : vector<2x!ptr.ptr<#ptr.generic_space>> -> tensor<2xi8>
  return
}

// -----

// expected-error @+1 {{has no pointer metadata}}
!t = !ptr.ptr_metadata<!ptr.ptr<#ptr.generic_space>>

// -----

// expected-error @+1 {{memory space}}
!t = !ptr.ptr<1>

// -----

// expected-error @+1 {{divisible by 8}}
#a = #ptr.spec<size = 12, abi = 8, preferred = 8>
