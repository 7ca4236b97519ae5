//! A whole game: the computer's levels, and the review.

pub(crate) mod internal {}
