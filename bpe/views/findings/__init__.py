"""What Quirks and Budget say of a result, computed from that result."""
