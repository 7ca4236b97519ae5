//! The files that the lab makes.

/// The files that Expert advice and the pegger read.
#[derive(Clone, Copy, Debug)]
pub struct Tables<'a> {
    /// How readily each player throws each two ranks, from 1 to 255.
    pub throws: &'a [u8],
    /// For each player's every keep, pone's mean pegging and the dealer's.
    pub pegging: &'a [u8],
    /// Pegging over all keeps.
    pub pooled: &'a [u8],
    /// The dealer's chance at every score.
    pub board: &'a [u8],
    /// The networks that are fitted to the solved last deals.
    pub last_deal: &'a [u8],
    /// How readily each player keeps each four ranks, from 1 to 255.
    pub keeps: &'a [u8],
    /// How the score changes that.
    pub late_keeps: &'a [u8],
    /// The weights of the opponent whom the pegger imagines.
    pub lays: &'a [u8],
}

/// The tables that ship.
pub static TABLES: Tables<'static> = Tables {
    throws: include_bytes!("../../tables/throws.bin"),
    pegging: include_bytes!("../../tables/pegging.bin"),
    pooled: include_bytes!("../../tables/pooled.bin"),
    board: include_bytes!("../../tables/board.bin"),
    last_deal: include_bytes!("../../tables/last-deal.bin"),
    keeps: include_bytes!("../../tables/keeps.bin"),
    late_keeps: include_bytes!("../../tables/late-keeps.bin"),
    lays: include_bytes!("../../tables/lays.bin"),
};
