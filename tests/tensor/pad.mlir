// RUN: --canonicalize

func.func @nothing_added(%t: tensor<4xf32>, %d: tensor<?xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = tensor.pad %t low[0] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.pad %d low[0] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<4xf32>
  %2 = tensor.pad %t nofold low[0] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<4xf32>
  return %0, %1, %2 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

func.func @constant_paddings(%t: tensor<4x?xf32>, %d: tensor<?xf32>, %x: f32, %n: index) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<?x?xf32>) {
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %t low[%c2, %c2] high[1, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } {note} : tensor<4x?xf32> to tensor<?x?xf32>
  %1 = tensor.pad %d low[%c2] high[1] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
  %2 = tensor.pad %t low[%c2, 0] high[%n, 0] { ^bb0(%i: index, %j: index): tensor.yield %x : f32 } : tensor<4x?xf32> to tensor<?x?xf32>
  return %0, %1, %2 : tensor<?x?xf32>, tensor<?xf32>, tensor<?x?xf32>
}

func.func @casts(%t: tensor<4xf32>, %d: tensor<?xf32>, %x: f32, %n: index) -> (tensor<?xf32>, tensor<?xf32>, tensor<9xf32>, tensor<9xf32>) {
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %cast low[1] high[2] { ^bb0(%i: index): tensor.yield %x : f32 } {note} : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %cast low[1] high[%n] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
  %2 = tensor.pad %cast low[1] high[%n] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<9xf32>
  %3 = tensor.pad %d low[1] high[%n] { ^bb0(%i: index): tensor.yield %x : f32 } {note} : tensor<?xf32> to tensor<?xf32>
  %4 = tensor.cast %3 : tensor<?xf32> to tensor<9xf32>
  return %0, %1, %2, %4 : tensor<?xf32>, tensor<?xf32>, tensor<9xf32>, tensor<9xf32>
}

func.func @twice(%t: tensor<4xf32>, %x: f32, %y: f32, %n: index, %k: index) -> (tensor<10xf32>, tensor<10xf32>, tensor<?xf32>) {
  %0 = tensor.pad %t low[1] high[2] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<7xf32>
  %1 = tensor.pad %0 low[3] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } {note} : tensor<7xf32> to tensor<10xf32>
  %other = tensor.pad %0 low[3] high[0] { ^bb0(%i: index): tensor.yield %y : f32 } : tensor<7xf32> to tensor<10xf32>
  %2 = tensor.pad %t low[%n] high[2] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<?xf32>
  %3 = tensor.pad %2 low[%k] high[%n] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<?xf32> to tensor<?xf32>
  return %1, %other, %3 : tensor<10xf32>, tensor<10xf32>, tensor<?xf32>
}

func.func @tile_by_tile(%t: tensor<20x30xf32>, %rows: index, %more_rows: index, %columns: index, %more_columns: index) -> tensor<5x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %t[3, 0] [%rows, 30] [1, 1] : tensor<20x30xf32> to tensor<?x30xf32>
  %1 = tensor.pad %0 low[0, 0] high[%more_rows, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x30xf32> to tensor<5x30xf32>
  %2 = tensor.extract_slice %1[0, 7] [5, %columns] [1, 1] : tensor<5x30xf32> to tensor<5x?xf32>
  %3 = tensor.pad %2 nofold low[0, 0] high[0, %more_columns] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<5x?xf32> to tensor<5x6xf32>
  return %3 : tensor<5x6xf32>
}

func.func @shifted_by_cropping(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %0 = tensor.pad %t low[1] high[-1] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}
