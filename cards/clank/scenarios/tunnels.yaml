format: 1
defaults:
  players: [Ann, Bob]
  setup: lay out the board
  run: "phase turn: offer main to you"
  unfinished: yes
scenarios:
  - name: A plain tunnel costs one Boot, either way
    given: gain 3 boots
    choices: [Move to Room F2 (Boots 1), Move to Room F3 (Boots 1), Move to Room F2 (Boots 1)]
    expect: [boots = 0, location is "Room F2"]

  - name: A tunnel with footprints costs two Boots
    given: |
      set location to card("Room F3")
      gain 3 boots
    choices: [Move to Room F4 (Boots 2), not_offered: Move to Room F5 (Boots 2)]
    expect: [boots = 1, location is "Room F4"]

  - name: A tunnel with monsters is paid in any mix of Swords and damage
    given: |
      set location to card("Cave F14")
      gain 1 boot
      gain 3 swords
    choices:
      - offered: Move to Market F19 (Boots 1, Swords 0, damage 2)
      - offered: Move to Market F19 (Boots 1, Swords 2, damage 0)
      - not_offered: Move to Market F19 (Boots 1)
      - Move to Market F19 (Boots 1, Swords 1, damage 1)
    expect: [swords = 2, damage = 1, supply = 29]

  - name: A tunnel may have both footprints and a monster
    given: |
      set location to card("Cave F18")
      gain 2 boots
    choices:
      - Move to Room F25 (Boots 2, Swords 0, damage 1)
    expect: [boots = 0, damage = 1]

  - name: A locked tunnel is shut without a key, and another's key does not help
    place: {Bob.tokens: Master Key}
    given: |
      set location to card("Room F4")
      gain 1 boot
    choices: [not_offered: Move to Room F9 (Boots 1), Move to Cave F10 (Boots 1)]
    expect: location is "Cave F10"

  - name: A one-way tunnel runs only with its arrow
    given: |
      set location to card("Room F6")
      gain 2 boots
    choices: [Move to Room F5 (Boots 1), not_offered: Move to Room F6 (Boots 1)]
    expect: [location is "Room F5", boots = 1]

  - name: A connecting tunnel round the edge costs one Boot
    given: |
      set location to card("Room F17")
      gain 1 boot
    choices: [Move to Cave F22 (Boots 1)]
    expect: location is "Cave F22"

  - name: The back board has a fountain in a Crystal Cave
    settings: {board: back}
    given: |
      set location to card("Room B37")
      take 2 damage
      gain 2 boots
    choices: [Move to Fountain Cave B43 (Boots 1), not_offered: Move to Room B37 (Boots 1)]
    expect: [damage = 1, boots = 1]

  - name: The back board's way in is not its way out
    settings: {board: back}
    given: gain 3 boots
    choices: [Move to Room B2 (Boots 1), Move to Room B3 (Boots 1), not_offered: Move to Room B2 (Boots 1)]
    expect: tunnels_between(location, entrance) = 4

  - name: With a key, every room of the front board has a way in and a way out
    place: {Ann.tokens: Master Key}
    expect:
      - count(rooms) = 39 and count(map where it is tunnel) = 60 and count(rooms where it.depths) = 23
      - min(each(rooms, tunnels_between(it, entrance))) = 0
      - min(each(rooms, tunnels_between(entrance, it))) = 0

  - name: With a key, every room of the back board has a way in and a way out
    settings: {board: back}
    place: {Ann.tokens: Master Key}
    expect:
      - count(rooms) = 44 and count(map where it is tunnel) = 63 and count(rooms where it.depths) = 25
      - min(each(rooms, tunnels_between(it, entrance))) = 0
      - min(each(rooms, tunnels_between(entrance, it))) = 0

  - name: The table's way to a room adds up its footprints and monsters
    expect:
      - way_to(card("Cave F23")).name = ["Room F2", "Room F3", "Cave F8", "Room F13", "Room F17", "Cave F23"]
      - boots_to(card("Cave F23")) = 1 + 1 + 1 + 2 + 1 + 1 and monsters_to(card("Cave F23")) = 1
