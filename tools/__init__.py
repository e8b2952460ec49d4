"""For those who change the notebooks. None of this is installed."""
