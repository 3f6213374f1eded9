// RUN: --split-input-file --verify-diagnostics

irdl.dialect @d {
  // expected-error @+1 {{should not contain uppercase letters}}
  irdl.type @Big
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{leading or double underscores}}
  irdl.attribute @a__b
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{only lowercase letters, digits and underscores}}
  irdl.operation @a.b
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{at most one 'irdl.results'}}
  irdl.operation @o { irdl.results() irdl.results() }
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{for both its operands and results}}
  irdl.operation @o { %0 = irdl.any irdl.operands(a: %0) irdl.results(a: %0) }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{operand #1 is a duplicate of the name of operand #0}}
    irdl.operands(a: %0, a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{either a name or a reference}}
    irdl.base
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{should start with '!' or '#'}}
    irdl.base "builtin.index"
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{symbol '@d::@t' not found}}
    irdl.parametric @d::@t<%0>
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{does not refer to a type or attribute}}
    irdl.base @d::@o
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{expected to be >= 1 but got 0}}
    irdl.region with size 0
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{their names must be the same}}
    "irdl.attributes"(%0) <{attributeValueNames = []}> : (!irdl.attribute) -> ()
  }
}
