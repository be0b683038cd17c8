//! Detects accidental damage. It is no signature: anyone can compute it.

/// CRC-32 as in zlib, worked bit by bit because its usual table would add a kilobyte to the wasm.
pub fn crc32(text: &str) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !text.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

#[test]
fn gives_the_standard_check_value() {
    assert_eq!(crc32("123456789"), 0xcbf4_3926);
}
