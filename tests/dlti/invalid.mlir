// RUN: --split-input-file --verify-diagnostics

// expected-error @+1 {{repeated DLTI key}}
#a = #dlti.map<i8 = 1, i8 = 2>

// -----

// expected-error @+1 {{empty string}}
#a = #dlti.dl_spec<"" = 1>

// -----

// expected-error @+1 {{must be a string}}
#a = #dlti.target_device_spec<i8 = 1>

// -----

// expected-error @+1 {{needs a #dlti.target_device_spec}}
#a = #dlti.target_system_spec<"host" = 1>

// -----

// expected-error @+1 {{not supported by dialect}}
module attributes {dlti.layout} {}

// -----

// expected-error @+1 {{is expected to be a #dlti.map}}
module attributes {dlti.map = #dlti.dl_spec<>} {}

// -----

// expected-error @+1 {{less than the ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[64, 32]> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{3 or 4 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<8> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{takes no layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 1>} {}

// -----

// expected-error @+1 {{either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @+1 {{unknown data layout entry name}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1>} {
  // expected-error @+1 {{does not combine}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 2>} {}
}
