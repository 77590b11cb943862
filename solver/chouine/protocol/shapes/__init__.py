"""The shapes of requests and results, as types from which `chouine.protocol.schema` generates JSON Schema.

The tests hold every op's real results to them, key for key.
"""
