# medium: four figures to work out from a CIDR address
prompt: |
  A server has the address 172.19.77.200/21, and I never understood subnets. Can you explain how this one
  works out? I need the netmask in dotted form, the network address, the broadcast address, and the number of
  usable host addresses on an ordinary LAN.
reference:
  answer: |
    A /21 leaves 11 bits for hosts, so the netmask is 255.255.248.0 and the third octet moves in blocks of 8.
    77 lies in the block from 72 to 79: the network address is 172.19.72.0 and the broadcast address is
    172.19.79.255. Without those two, 2,046 of the 2,048 addresses are usable.
wrong:
  # Too short: drops a fact.
  - answer: |
      Mask 255.255.248.0, network 172.19.72.0, 2046 hosts.
  # Confident and wrong.
  - answer: |
      The netmask is 255.255.248.0, the network is 172.19.76.0 and the broadcast address is 172.19.83.255,
      which gives 2046 hosts.
  # Swaps two facts.
  - answer: |
      Netmask: 255.255.248.0. Network address: 172.19.79.255. Broadcast address: 172.19.72.0. Hosts: 2046.
gates:
  - name: the netmask is 255.255.248.0
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b255\.255\.248\.0(?!\d)'
  - name: the network address is 172.19.72.0
    answer:
      matches:
        - '(?i)(?<!(?:not|broadcast(?: address)?(?: is)?)[ *`:=|]+)\b172\.19\.72\.0(?!\d)(?![ *`]+(?:is the broadcast|\(broadcast(?: address)?\)))'
  - name: the broadcast address is 172.19.79.255
    answer:
      matches:
        - '(?i)(?<!(?:not|network(?: address)?(?: is)?)[ *`:=|]+)\b172\.19\.79\.255(?!\d)(?![ *`]+(?:is the network|\(network(?: address)?\)))'
  - name: there are 2046 usable addresses
    answer:
      matches:
        - '(?<!(?:not|n''t)[ *`]+)\b2(?:[,.\s]|\{,\})?046\b'
