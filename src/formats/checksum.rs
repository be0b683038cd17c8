//! Detects accidental damage. It is no signature: anyone can compute it.

use crc::{CRC_32_ISO_HDLC, Crc};

/// CRC-32 as in zlib.
pub fn crc32(text: &str) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(text.as_bytes())
}
