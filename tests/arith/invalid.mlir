// RUN: --split-input-file --verify-diagnostics

func.func @signed_constant() {
  // expected-error@+1 {{integer return type must be signless}}
  %0 = arith.constant 1 : si8
  return
}

// -----

func.func @string_constant() {
  // expected-error@+1 {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "one" : i8
  return
}

// -----

func.func @scalable_list() {
  // expected-error@+1 {{unless it is a splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @float_sum(%a: f32) {
  // expected-error@+1 {{must be signless-integer-like}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @result_knows_more(%a: tensor<?xi8>) {
  // expected-error@+1 {{must be the type of the first operand}}
  %0 = "arith.addi"(%a, %a) : (tensor<?xi8>, tensor<?xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @extend_narrower(%a: i16) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.extsi %a : i16 to i8
  return
}

// -----

func.func @extend_same_width(%a: f16) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.extf %a : f16 to bf16
  return
}

// -----

func.func @truncate_wider(%a: i16) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.trunci %a : i16 to i32
  return
}

// -----

func.func @no_index(%a: i16) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.index_cast %a : i16 to i32
  return
}

// -----

func.func @other_width(%a: i16) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.bitcast %a : i16 to f32
  return
}

// -----

func.func @other_encoding(%a: tensor<2xi8, "a">) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.extui %a : tensor<2xi8, "a"> to tensor<2xi16>
  return
}

// -----

func.func @shape_from_scale(%a: f16, %s: vector<2xf16>) {
  // expected-error@+1 {{cast incompatible}}
  %0 = arith.scaling_extf %a, %s : f16, vector<2xf16> to vector<2xf32>
  return
}

// -----

func.func @forgets_size(%a: tensor<2xi8>) {
  // expected-error@+1 {{same tensor dimensions}}
  %0 = arith.sitofp %a : tensor<2xi8> to tensor<?xf32>
  return
}

// -----

func.func @mask_shape(%c: tensor<2xi1>, %a: tensor<?xi8>) {
  // expected-error@+1 {{condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %a, %a : tensor<2xi1>, tensor<?xi8>
  return
}
