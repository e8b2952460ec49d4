"""The kinds of code-lab exercise, and how a notebook asks about them."""
