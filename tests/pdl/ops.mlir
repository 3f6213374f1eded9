// ROUNDTRIP

pdl.pattern @swap : benefit(2) {
  %t = type
  %ts = types : [i32, i64]
  %x = operand : %t
  %rest = operands
  %a = attribute : %t
  %inner = operation "demo.inner"(%x, %rest : !pdl.value, !pdl.range<value>) {"size" = %a} -> (%ts : !pdl.range<type>)
  %first = result 0 of %inner
  %group = results 1 of %inner -> !pdl.range<value>
  %root = operation(%first, %group : !pdl.value, !pdl.range<value>)
  %n = apply_native_constraint "small"(%a : !pdl.attribute) : !pdl.attribute {isNegated = true}
  rewrite %root {
    %one = attribute = 1 : i8
    %new = operation "demo.new" {"size" = %one, "other" = %n}
    %all = results of %new
    %joined = range %x, %all : !pdl.value, !pdl.range<value>
    %none = range : !pdl.range<type>
    apply_native_rewrite "log"(%none : !pdl.range<type>)
    replace %root with (%joined : !pdl.range<value>)
    erase %inner
  }
}

pdl.pattern : benefit(1) {
  %root = operation "demo.op"
  rewrite %root with "native"(%root : !pdl.operation)
}
