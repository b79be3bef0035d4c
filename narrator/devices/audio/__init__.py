"""Sound devices, shared by hearing and speaking."""
