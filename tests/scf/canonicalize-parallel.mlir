// RUN: --allow-unregistered-dialect --canonicalize

func.func @never(%a: i32, %b: i32, %n: index, %t: tensor<4xf32>, %piece: tensor<1xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%i, %j) = (%c0, %c1) to (%n, %c1) step (%c1, %c1) init (%a) -> i32 {
    scf.reduce(%b : i32) {
    ^bb0(%x: i32, %y: i32):
      %z = arith.subi %x, %y : i32
      scf.reduce.return %z : i32
    }
  }
  %1 = scf.forall (%i) in (0) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  "t.use"(%0, %1) : (i32, tensor<4xf32>) -> ()
  return
}

func.func @once(%a: i32, %b: i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%a) -> i32 {
    "t.other"(%i) : (index) -> ()
    scf.reduce(%b : i32) {
    ^bb0(%x: i32, %y: i32):
      %z = arith.subi %x, %y : i32
      scf.reduce.return %z : i32
    }
  }
  "t.use"(%0) : (i32) -> ()
  return
}

func.func @single_dimensions(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i, %j) = (%c1, %c0) to (%c2, %n) step (%c1, %c1) {
    "t.use"(%i, %j) : (index, index) -> ()
  }
  scf.forall (%i, %j) = (%c1, 0) to (%c2, %c4) step (1, %c2) {
    "t.use"(%i, %j) : (index, index) -> ()
  } {note}
  return
}

func.func @nested(%n: index, %m: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%m) step (%c1) {
      scf.parallel (%k) = (%c0) to (%i) step (%c1) {
        "t.use"(%i, %j, %k) : (index, index, index) -> ()
      }
    }
  }
  return
}

// Each result gets the slices that are written into its own tensor, however many and in whatever order.
func.func @slices_once(%t: tensor<4xf32>, %u: tensor<4xf32>, %piece: tensor<1xf32>) {
  %0:2 = scf.forall (%i) in (1) shared_outs(%x = %t, %y = %u) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %y[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %piece into %x[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %piece into %y[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  "t.use"(%0#0, %0#1) : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

func.func @idle_outputs(%t: tensor<4xf32>, %u: tensor<4xf32>, %piece: tensor<1xf32>) {
  %0:3 = scf.forall (%i) in (4) shared_outs(%x = %t, %y = %u, %z = %u) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
    "t.other"(%x, %y) : (tensor<4xf32>, tensor<4xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %y[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %piece into %z[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  } {note}
  "t.use"(%0#0, %0#2) : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

func.func @static_shape(%t: tensor<4xf32>, %piece: tensor<1xf32>) {
  %vague = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.forall (%i) in (4) shared_outs(%x = %vague) -> tensor<?xf32> {
    "t.other"(%x) : (tensor<?xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %x[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  } {note}
  "t.use"(%0) : (tensor<?xf32>) -> ()
  return
}

func.func @size_of_result(%piece: tensor<1xf32>) {
  %c0 = arith.constant 0 : index
  %init = "t.make"() : () -> tensor<?xf32>
  %0 = scf.forall (%i) in (4) shared_outs(%x = %init) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %piece into %x[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %0, %c0 : tensor<?xf32>
  "t.use"(%size) : (index) -> ()
  return
}
