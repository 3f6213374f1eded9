// ROUNDTRIP

pdl_interp.func @matcher(%op: !pdl.operation) {
  %all = pdl_interp.get_results of %op : !pdl.range<value>
  %types = pdl_interp.get_value_type of %all : !pdl.range<type>
  %first = pdl_interp.extract 0 of %all : !pdl.value
  %users = pdl_interp.get_users of %first : !pdl.value
  pdl_interp.foreach %user : !pdl.operation in %users {
    pdl_interp.check_operand_count of %user is at_least 2 -> ^found, ^next
  ^found:
    pdl_interp.record_match @rewriter(%all : !pdl.range<value>) : benefit(1), loc([%user]) -> ^next
  ^next:
    pdl_interp.continue
  } -> ^after
^after:
  pdl_interp.switch_result_count of %op to dense<[1, 2]> : vector<2xi32>(^end, ^types) -> ^end
^types:
  pdl_interp.switch_types %types to [[i32], []](^end, ^end) -> ^end
^end:
  pdl_interp.finalize
}

pdl_interp.func private @rewriter(%values: !pdl.range<value>) attributes {demo.note} {
  %t = pdl_interp.create_type i32
  %a = pdl_interp.create_attribute 3 : i8
  %none = pdl_interp.create_range : !pdl.range<type>
  %some = pdl_interp.create_range %t, %none : !pdl.type, !pdl.range<type>
  %op = pdl_interp.create_operation "demo.op"(%values : !pdl.range<value>) {"size" = %a} -> (%some : !pdl.range<type>)
  %sum = pdl_interp.create_operation "arith.addi"(%values : !pdl.range<value>) -> <inferred>
  pdl_interp.replace %op with (%values : !pdl.range<value>)
  pdl_interp.finalize
}
