//! Users keep seeds, so this output must hold on every platform and in every release.

use crate::command::{DEVYATKA, HACKENBUSH, run};

/// FNV-1a, 64 bits.
fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

#[test]
fn seeded_output_never_changes() {
    #[rustfmt::skip]
    let pinned = [
        (HACKENBUSH, "gen --games 4000 --seed 1", 0x3579_56f3_6f0c_b08f),
        (HACKENBUSH, "gen --games 4000 --seed 1 --close", 0xaef3_19a2_919e_128d),
        (DEVYATKA, "deals 24 --seed 1", 0xdac0_4f43_b08b_b19d),
        (HACKENBUSH, "gen --games 4000 --seed 465", 0xa5d4_f26c_a91d_9dbb),
        (HACKENBUSH, "gen --games 4000 --seed 465 --close", 0xbb9a_8342_8f4e_a3c6),
        (DEVYATKA, "deals 24 --seed 465", 0xf4c2_9edd_1d9a_7603),
        (
            HACKENBUSH,
            "gen --games 400 --seed 1 --close --bushes 3 --branches 6",
            0xd84c_a35c_2b4b_5191,
        ),
        (DEVYATKA, "gen --deals 400 --seed 1", 0x1231_bbc2_e89a_1521),
    ];
    for (program, arguments, expected) in pinned {
        let output = run(program, &Vec::from_iter(arguments.split(' ')), "").ok();
        assert_eq!(digest(&output), expected, "{arguments}");
    }
}
