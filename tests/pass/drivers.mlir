// RUN: --demo-expand
// RUN: --demo-expand=driver=first
// RUN: --demo-expand=driver=first-and-new

demo.func @f {
^entry(%x: i32):
  %0 = double %x
  %1 = add %0, %x
  %2 = double %1
  return %2
}
