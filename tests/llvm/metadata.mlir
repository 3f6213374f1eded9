// ROUNDTRIP

#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C99, file = #file, isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, dwarfAddressSpace = 0>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, flags = "Vector|Protected", elements = #int, #next>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #llvm.di_module<name = "m">>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, subprogramFlags = Definition, type = <types = #int>, retainedNodes = #import>
#variable = #llvm.di_local_variable<scope = #function, name = "head", arg = 1, type = #list, flags = Private>

#root = #llvm.tbaa_root<id = "C">
#word = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #word, access_type = #word, offset = 0>
#scope = #llvm.alias_scope<id = "arguments", domain = <id = distinct[3]<>>>
#group = #llvm.access_group<id = distinct[4]<>>
#hints = #llvm.loop_annotation<unroll = <count = 4 : i32>, startLoc = loc(fused<#function>["list.c":2:1]), parallelAccesses = #group>

llvm.func @walk(%p: !llvm.ptr, %n: i8 {llvm.range = #llvm.constant_range<i8, -3, 200>})
    attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+sse", "-avx"]>} {
  llvm.intr.dbg.declare #variable = %p : !llvm.ptr
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(8, DW_ATE_signed)]> = %n : i8
  llvm.br ^loop
^loop:
  %0 = llvm.load %p {access_groups = [#group], alias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr -> i32
  llvm.br ^loop {loop_annotation = #hints}
}
