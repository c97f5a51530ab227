"""How devices come to agree on a match, with no browser and no relay in sight.

Each device signs `notes`. A table's `Ledger` keeps the latest ones, the `Agreement` is worked out
from those alone, and a `Courier` for each relay passes them on. `Room` joins these.
"""
