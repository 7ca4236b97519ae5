//! What the page uses in place of std, whose allocator and panic messages would be a tenth of the
//! download. A panic is a plain trap here; the same code, in the npm package, reports where it was.

#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
