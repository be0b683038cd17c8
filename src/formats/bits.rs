//! A stream of bits, written as base64url and closed by a checksum.

use super::checksum::crc32;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_CHARACTERS: usize = 4;
const CHECKSUM_BITS: u32 = 6 * CHECKSUM_CHARACTERS as u32;

#[derive(Default)]
pub struct BitWriter {
    text: String,
    /// The bits that do not yet fill a character, and how many they are.
    pending: (u8, u32),
}

impl BitWriter {
    /// The low `width` bits of `value`, the highest first.
    pub fn bits(&mut self, value: u64, mut width: u32) {
        while width > 0 {
            let (bits, count) = self.pending;
            let taken = width.min(6 - count);
            width -= taken;
            self.pending = (bits << taken | (value >> width) as u8 & ((1 << taken) - 1), count + taken);
            if self.pending.1 == 6 {
                self.text.push(ALPHABET[usize::from(self.pending.0 & 63)].into());
                self.pending = (0, 0);
            }
        }
    }

    /// Exponential Golomb code: small numbers take few bits.
    pub fn count(&mut self, count: u64) {
        let zeros = (count + 1).ilog2();
        self.bits(0, zeros);
        self.bits(count + 1, zeros + 1);
    }

    pub fn finish(mut self) -> String {
        self.bits(0, (6 - self.pending.1) % 6);
        self.bits(crc32(&self.text).into(), CHECKSUM_BITS);
        self.text
    }
}

/// Every read gives `None` past the end.
pub struct BitReader {
    sextets: Vec<u8>,
    position: usize,
}

impl BitReader {
    /// `None` if `text` is not as it was written.
    pub fn new(text: &str) -> Option<Self> {
        let sextet = |byte| ALPHABET.iter().position(|&letter| letter == byte).map(|index| index as u8);
        let sextets: Vec<u8> = text.bytes().map(sextet).collect::<Option<_>>()?;
        let length = sextets.len().checked_sub(CHECKSUM_CHARACTERS)?;
        let mut reader = Self { sextets, position: 6 * length };
        let is_intact = reader.bits(CHECKSUM_BITS)? == u64::from(crc32(text.get(..length)?) % (1 << CHECKSUM_BITS));
        reader.sextets.truncate(length);
        reader.position = 0;
        is_intact.then_some(reader)
    }

    pub fn bits(&mut self, mut width: u32) -> Option<u64> {
        let mut value = 0;
        while width > 0 {
            let left = 6 - (self.position % 6) as u32;
            let taken = width.min(left);
            let bits = self.sextets.get(self.position / 6)? >> (left - taken) & ((1 << taken) - 1);
            value = value << taken | u64::from(bits);
            self.position += taken as usize;
            width -= taken;
        }
        Some(value)
    }

    pub fn count(&mut self) -> Option<u64> {
        for zeros in 0..64 {
            if self.bits(1)? == 1 {
                return Some((1 << zeros | self.bits(zeros)?) - 1);
            }
        }
        None
    }

    /// Whether only padding is left.
    pub fn is_finished(&self) -> bool {
        self.position.div_ceil(6) == self.sextets.len()
    }
}
