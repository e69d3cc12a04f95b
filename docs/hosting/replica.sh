#!/bin/sh
# One replica behind nginx.conf: replica.sh PORT.
exec bpe-lab \
    --server.address 127.0.0.1 --server.port "$1" --server.headless true \
    --server.baseUrlPath bpe
