// RUN:
// ROUNDTRIP

async.func @later(%x: f32) -> (!async.token, !async.value<f32>) {
  return %x : f32
}

func.func @ops(%x: f32, %n: index) {
  %started, %value = async.call @later(%x) : (f32) -> (!async.token, !async.value<f32>)
  %done, %copy = async.execute [%started] (%value as %v: !async.value<f32>) -> !async.value<f32> {
    async.yield %v : f32
  }
  async.await %done : !async.token
  %payload = async.await %copy : !async.value<f32>
  async.runtime.store %payload, %value : !async.value<f32>
  %group = async.create_group %n : !async.group
  %rank = async.add_to_group %done, %group : !async.token
  async.await_all %group
  return
}
