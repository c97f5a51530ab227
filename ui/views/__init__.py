"""Pure functions from what a seat can see to markup."""
