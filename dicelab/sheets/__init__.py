"""Sets of questions for paper or screen: choosing them, their codes, and doing them."""
