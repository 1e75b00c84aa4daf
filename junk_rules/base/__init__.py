"""What every stage shares: limits, text, positions in files, diagnostics, errors and JSON Schemas."""
