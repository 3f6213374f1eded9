// RUN: --allow-unregistered-dialect --canonicalize=test-convergence --mlir-print-local-scope
// In a graph region, ops can use each other's results. Rewrites still come to an end.

%a = affine.apply affine_map<(i) -> (i + 1)>(%b)
%b = affine.apply affine_map<(i) -> (i * 2)>(%a)
%c = affine.min affine_map<(i) -> (i, 1)>(%d)
%d = affine.min affine_map<(i) -> (i, 2)>(%c)
%e:2 = affine.delinearize_index %f into (2, 3) : index, index
%f = affine.linearize_index disjoint [%e#0, %e#1] by (2, 3) : index
"some.use"(%a, %c, %f) : (index, index, index) -> ()
%g = affine.if affine_set<() : (0 == 0)>() -> index {
  affine.yield %g : index
} else {
  affine.yield %a : index
}
"some.use"(%g) : (index) -> ()
