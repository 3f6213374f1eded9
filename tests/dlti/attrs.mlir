// ROUNDTRIP

module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    index = 32, #dlti.dl_entry<i64, dense<[32, 64]> : vector<2xi64>>, !llvm.ptr = dense<32> : vector<4xi64>,
    !ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 32, abi = 32, preferred = 64>, "dlti.endianness" = "big",
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>,
  dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 8 : i32>>,
  dlti.map = #dlti.map<f32 = #dlti.map<>>
} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {}
}
