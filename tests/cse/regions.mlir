// RUN: --cse --allow-unregistered-dialect

demo.func @dominance {
^entry(%x: i32):
  %0 = double %x
  %before = load %x
  cond_br %0, ^left, ^right
^left:
  %1 = double %x
  %2 = add %1, %before
  br ^join(%2)
^right:
  %3 = add %0, %before
  br ^join(%3)
^join(%p: i32):
  %4 = add %0, %before
  %other_block = load %x
  return %p, %4, %other_block
}

demo.func @bodies {
^entry(%x: i32, %y: i32):
  %outer = double %y
  %0 = scope {
    %a = double %x
    yield %a
  }
  %same = scope {
    %a = double %x
    yield %a
  }
  %other = scope {
    %a = double %y
    yield %a
  }
  "unknown.may_be_isolated"() ({
    %own = demo.double %y
    "unknown.use"(%own) : (i32) -> ()
  }) : () -> ()
  return %outer, %0, %same, %other
}
