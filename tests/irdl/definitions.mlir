// ROUNDTRIP
// RUN:

irdl.dialect @geo {
  irdl.type @nothing
  irdl.type @pair {
    %first = irdl.any
    %second = irdl.any
    irdl.parameters(first: %first, second: %second)
  }
  irdl.attribute @scale {
    %number = irdl.base "#builtin.integer"
    irdl.parameters(factor: %number)
  }
  irdl.operation @first {
    %element = irdl.any
    %other = irdl.any
    %pair = irdl.parametric @geo::@pair<%element, %other>
    irdl.operands(pair: %pair)
    irdl.results(element: %element)
  }
  irdl.operation @gather {
    %index = irdl.is index
    %float = irdl.base "!builtin.f32"
    %either = irdl.any_of(%index, %float)
    %scale = irdl.base @geo::@scale
    irdl.operands(places: variadic %index, fallback: optional %either)
    irdl.attributes {"scale" = %scale}
  }
  irdl.operation @repeat {
    %integer = irdl.base "!builtin.integer"
    %any = irdl.any
    %counter = irdl.all_of(%any, %integer)
    %body = irdl.region(%counter) with size 1
    %rest = irdl.region
    irdl.operands(count: single %counter)
    irdl.regions(body: %body, rest: %rest)
  }
}
