//! A good contest solution: a byte at a time, no table, no checks.

use std::io::{self, Read, StdinLock, Write};

const ONE: i32 = 1 << 14;

struct Bytes {
    source: StdinLock<'static>,
    buffer: Box<Aligned>,
    at: usize,
    end: usize,
}

#[repr(align(64))]
struct Aligned([u8; 1 << 16]);

impl Bytes {
    /// 0 at the end.
    #[inline(always)]
    fn next(&mut self) -> u8 {
        if self.at == self.end {
            (self.at, self.end) = (0, refill(&mut self.source, &mut self.buffer));
        }
        self.at += 1;
        self.buffer.0[(self.at - 1) & 0xFFFF]
    }

    #[inline(always)]
    fn next_visible(&mut self) -> u8 {
        loop {
            let byte = self.next();
            if !(1..=b' ').contains(&byte) {
                return byte;
            }
        }
    }

    #[inline(always)]
    fn number(&mut self) -> u64 {
        let (mut number, mut byte) = (0, self.next_visible());
        while byte >= b'0' {
            number = 10 * number + u64::from(byte - b'0');
            byte = self.next();
        }
        number
    }
}

#[cold]
fn refill(source: &mut StdinLock, buffer: &mut Aligned) -> usize {
    buffer.0[0] = 0;
    source.read(&mut buffer.0).unwrap().max(1)
}

/// `sign` is 1 for a blue branch, -1 for a red one and 0 for none.
#[inline(always)]
fn branch(sign: i32, carried: i32) -> i32 {
    let own = sign * carried;
    let halvings = ((-own >> 14) + 1).max(0);
    sign * ((own + (halvings + 1) * ONE) >> halvings)
}

fn main() {
    let mut input = Bytes {
        source: io::stdin().lock(),
        buffer: Box::new(Aligned([0; 1 << 16])),
        at: 0,
        end: 0,
    };
    let mut output = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for left in (0..input.number()).rev() {
        let mut sum = 0_i64;
        for _ in 0..input.number() {
            let mut signs = [0; 16];
            for (number, sign) in signs.iter_mut().enumerate().skip(1) {
                let letter = if number == 1 {
                    input.next_visible()
                } else {
                    input.next()
                };
                *sign = i32::from(letter == b'B') - i32::from(letter == b'R');
            }
            let mut values = signs.map(|sign| sign * ONE);
            for number in (1..8).rev() {
                values[number] = branch(signs[number], values[2 * number] + values[2 * number + 1]);
            }
            sum += i64::from(values[1]);
        }
        let answer = b"R2B"[(sum.signum() + 1) as usize];
        output
            .write_all(&[answer, if left == 0 { b'\n' } else { b' ' }])
            .unwrap();
    }
}
