"""Games between people who are apart: seats, clocks and offers, and the store that keeps them."""
