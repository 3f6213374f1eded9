// RUN: --allow-unregistered-dialect --canonicalize=region-simplify=aggressive

// The op may pass its operands by position, so the unused argument stays.
func.func @unused_argument(%a: i32, %b: i32) -> i32 {
  "t.jump"(%a, %b)[^next] : (i32, i32) -> ()
^next(%unused: i32, %used: i32):
  return %used : i32
}
