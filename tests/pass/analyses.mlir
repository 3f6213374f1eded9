// The count starts again after the `cse` that erases an op, and only then.
// RUN: --demo-analyse --demo-analyse=change --demo-analyse --cse --demo-analyse --cse --demo-analyse

%0 = demo.constant 1 : i32
