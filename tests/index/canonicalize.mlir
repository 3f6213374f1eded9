// RUN: --canonicalize

func.func @constants() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
  %a = index.constant 45
  %b = index.constant 4
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.divs %a, %b
  %4 = index.divu %a, %b
  %5 = index.ceildivs %a, %b
  %6 = index.ceildivu %a, %b
  %7 = index.floordivs %a, %b
  %8 = index.rems %a, %b
  %9 = index.remu %a, %b
  %10 = index.and %a, %b
  %11 = index.or %a, %b
  %12 = index.xor %a, %b
  %13 = index.shl %a, %b
  %14 = index.shrs %a, %b
  %15 = index.shru %a, %b
  %16 = index.maxs %a, %b
  %17 = index.maxu %a, %b
  %18 = index.mins %a, %b
  %19 = index.minu %a, %b
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}

// The first four differ with the width, or have no result. The last overflows only where that is undefined.
func.func @width_matters() -> (index, index, index, index, index) {
  %negative = index.constant -8
  %large = index.constant 4294967296
  %zero = index.constant 0
  %three = index.constant 3
  %forty = index.constant 40
  %least = index.constant -2147483648
  %minus_one = index.constant -1
  %0 = index.shru %negative, %three
  %1 = index.maxs %large, %three
  %2 = index.shl %three, %forty
  %3 = index.rems %three, %zero
  %4 = index.divs %least, %minus_one
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

func.func @identities(%a: index) -> (index, index, index, index) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.add %zero, %a
  %1 = index.sub %a, %zero
  %2 = index.mul %a, %one
  %3 = index.mul %a, %zero
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @two_constants(%x: index) -> (index, index, index) {
  %a = index.constant 3
  %b = index.constant 5
  %large = index.constant 4294967296
  %sum = index.add %x, %a
  %0 = index.add %sum, %b
  %least = index.minu %x, %a
  %1 = index.minu %least, %b
  %2 = index.minu %least, %large
  return %0, %1, %2 : index, index, index
}

func.func @casts() -> (index, index, i1) {
  %byte = arith.constant -2 : i8
  %odd = index.constant 3
  %0 = index.casts %byte : i8 to index
  %1 = index.castu %byte : i8 to index
  %2 = index.castu %odd : index to i1
  return %0, %1, %2 : index, index, i1
}

func.func @comparisons(%a: index) -> (i1, i1, i1, i1, i1, i1) {
  %one = index.constant 1
  %five = index.constant 5
  %large = index.constant 4294967296
  %at_least_five = index.maxs %a, %five
  %at_most_one = index.mins %a, %one
  %0 = index.cmp sle(%a, %a)
  %1 = index.cmp ugt(%one, %five)
  %2 = index.cmp ult(%one, %large)
  %3 = index.cmp ugt(%at_least_five, %one)
  %4 = index.cmp eq(%at_most_one, %five)
  %5 = index.cmp ult(%at_most_one, %five)
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}

// A difference can wrap, so its sign does not tell the order of its terms.
func.func @differences(%a: index, %b: index) -> (i1, i1, i1, i1) {
  %zero = index.constant 0
  %difference = index.sub %a, %b
  %0 = index.cmp eq(%difference, %zero)
  %1 = index.cmp ne(%zero, %difference)
  %2 = index.cmp slt(%difference, %zero)
  %3 = index.cmp ugt(%difference, %zero)
  return %0, %1, %2, %3 : i1, i1, i1, i1
}
