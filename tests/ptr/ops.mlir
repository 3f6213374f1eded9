// ROUNDTRIP

!p = !ptr.ptr<#ptr.generic_space>
!m = memref<4xf32, #ptr.generic_space>

func.func @addresses(%m: !m, %offsets: vector<4xindex>) {
  %0 = ptr.constant #ptr.null : !p
  %1 = ptr.constant #ptr.address<0x1000> : !p
  %2 = ptr.to_ptr %m : !m -> !p
  %3 = ptr.get_metadata %m : !m
  %4 = ptr.type_offset f32 : index
  %5 = ptr.ptr_add inbounds %2, %4 : !p, index
  %6 = ptr.ptr_add %2, %offsets : !p, vector<4xindex>
  %7 = ptr.ptr_diff nuw|nsw %5, %2 : !p -> i64
  %8 = ptr.from_ptr %5 metadata %3 : !p -> !m
  return
}

func.func @accesses(%p: !p, %all: vector<4x!p>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %0 = ptr.load volatile %p atomic syncscope("wave") acquire nontemporal invariant alignment = 4 : !p -> i32
  ptr.store %0, %p invariant_group : i32, !p
  %1 = ptr.masked_load %p, %mask, %v alignment = 16 : !p -> vector<4xf32>
  ptr.masked_store %1, %p, %mask : vector<4xf32>, !p
  %2 = ptr.gather %all, %mask, %v : vector<4x!p> -> vector<4xf32>
  ptr.scatter %2, %all, %mask alignment = 4 : vector<4xf32>, vector<4x!p>
  return
}
