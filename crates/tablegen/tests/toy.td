// The dialect that the tests import. `toy.json` is its JSON, less the records and fields that are not read.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let summary = "Lamps and their wiring";
  let cppNamespace = "::toy";
}

class Toy_Op<string mnemonic, list<Trait> traits = []> : Op<Toy_Dialect, mnemonic, traits>;

def Toy_Wire : TypeDef<Toy_Dialect, "Wire"> {
  let mnemonic = "wire";
}

def Toy_Lamp : TypeDef<Toy_Dialect, "Lamp"> {
  let mnemonic = "lamp";
  let summary = "lamp";
  let parameters = (ins "unsigned":$maxWatts, DefaultValuedParameter<"int64_t", "1">:$bulbs);
  let assemblyFormat = "`<` $maxWatts (`,` $bulbs^)? `>`";
}

def Toy_Label : AttrDef<Toy_Dialect, "Label"> {
  let mnemonic = "label";
  let parameters = (ins StringRefParameter<>:$text, ArrayRefParameter<"int64_t">:$path);
  let assemblyFormat = "`<` $text `at` $path `>`";
}

def Toy_Tint : I32Enum<"Tint", "a tint", [I32EnumCase<"Warm", 0, "warm">, I32EnumCase<"UV", 3, "UV">]> {
  let cppNamespace = "::toy";
}
def Toy_TintAttr : EnumAttr<Toy_Dialect, Toy_Tint, "tint"> {
  let assemblyFormat = "`<` $value `>`";
}

def Toy_Care : I32BitEnum<"Care", "care", [
    I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"slow", 0>, I32BitEnumCaseBit<"quiet", 1>]> {
  let cppNamespace = "::toy";
  let separator = ", ";
}
def Toy_CareProp : NamedEnumProp<Toy_Care, "care"> {
  let defaultValue = "::toy::Care::none";
}

def Toy_Level : AnyTypeOf<[I<12>, F32, VectorOfLengthAndType<[2, 4], [F32]>], "a \"level\"">;
def Toy_Fuse : Type<CPred<"::toy::isFuse($_self)">, "fuse">;

class Toy_Mix<string mnemonic, list<Trait> traits = []> : Toy_Op<mnemonic, traits # [Pure, AllTypesMatch<["lhs", "rhs", "out"]>]> {
  let arguments = (ins Toy_Level:$lhs, Toy_Level:$rhs, Toy_CareProp:$care);
  let results = (outs Toy_Level:$out);
  let assemblyFormat = "$lhs `,` $rhs ($care^)? attr-dict `:` type($out)";
}
def Toy_BlendOp : Toy_Mix<"blend", [Commutative]> {
  let summary = "Mixes <two> [levels] */\n evenly";
  let hasFolder = 1;
}
def Toy_DimOp : Toy_Mix<"dim">;

def Toy_LightOp : Toy_Op<"light"> {
  let arguments = (ins Toy_Lamp:$lamp, Variadic<Toy_Wire>:$in, DefaultValuedAttr<Toy_TintAttr, "::toy::Tint::Warm">:$tint,
                       ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>]>:$onOff, OptionalAttr<Toy_Label>:$type,
                       UnitAttr:$loop);
  let results = (outs Toy_Wire:$out);
  let assemblyFormat = "$lamp `(` $in `)` $onOff (`tint` $tint^)? (`loop` $loop^)? attr-dict `:` type($lamp)";
}

def Toy_MeterOp : Toy_Op<"meter", [
    TypesMatchWith<"it reads an element", "log", "reading", "::llvm::cast<::mlir::MemRefType>($_self).getElementType()">]> {
  let arguments = (ins Arg<MemRefOf<[F32]>, "", [MemRead]>:$log, ConfinedAttr<I32Attr, [IntPositive]>:$scale);
  let results = (outs AnyType:$reading);
  let assemblyFormat = "$log `by` $scale attr-dict `:` type($log)";
}

def Toy_SplitOp : Toy_Op<"split"> {
  let arguments = (ins Variadic<Index>:$dynamicTaps, DenseI64ArrayAttr:$taps);
  let results = (outs Toy_Wire:$liveWire, Toy_Wire:$earth);
  let assemblyFormat = "custom<DynamicIndexList>($dynamicTaps, $taps) attr-dict";
}

def Toy_RoomOp : Toy_Op<"room", [SingleBlockImplicitTerminator<"LeaveOp">]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}

def Toy_LeaveOp : Toy_Op<"leave", [Terminator, HasParent<"RoomOp">]> {
  let assemblyFormat = "attr-dict";
}

def Toy_TripOp : Toy_Op<"trip", [Terminator]> {
  let arguments = (ins Toy_Fuse:$fuse);
  let successors = (successor AnySuccessor:$then);
  let assemblyFormat = "custom<Fuse>($fuse, type($fuse)) $then attr-dict";
  let hasVerifier = 1;
}
