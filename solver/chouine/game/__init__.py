"""Cards, rules, positions, records and matches. The rules themselves are asked of the kernel."""
