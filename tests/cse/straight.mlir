// RUN: --cse --allow-unregistered-dialect

demo.func @values {
^entry(%x: i32, %y: i32):
  %0 = add %x, %y
  %swapped = add %y, %x
  %tagged = add %x, %y {tag}
  %unused = double %x
  return %0, %swapped, %tagged
}

demo.func @memory {
^entry(%x: i32):
  %0 = load %x
  %same = load %x
  %s = scope {
    store %0, %x
    yield %x
  }
  %after_store = load %x
  %same_again = load %x
  "unknown.op"() : () -> ()
  %after_unknown = load %x
  return %same, %after_store, %same_again, %after_unknown
}

module @graph {
  "unknown.use"(%1) : (i32) -> ()
  %0 = demo.constant 1 : i32
  %1 = demo.constant 1 : i32
}
