physroom_library(physroom_physics
  SOURCES physics/ball.cpp physics/trajectory.cpp)

physroom_library(physroom_scenes
  SOURCES scenes/blueprint.cpp scenes/catalogue.cpp scenes/scene_run.cpp scenes/settings.cpp
          scenes/balls.cpp
  PUBLIC physroom_physics physroom_protocol)

physroom_library(physroom_rooms
  SOURCES rooms/broadcast.cpp rooms/gate.cpp rooms/hand.cpp rooms/lab.cpp rooms/pacer.cpp rooms/registry.cpp
          rooms/requests.cpp rooms/room.cpp rooms/route.cpp rooms/secrets.cpp rooms/station.cpp
          rooms/tick_schedule.cpp
  PUBLIC physroom_scenes
  PRIVATE OpenSSL::Crypto spdlog::spdlog)

physroom_library(physroom_server_net
  SOURCES net/interfaces.cpp net/server.cpp net/tcp_port.cpp net/udp_port.cpp
  PUBLIC physroom_rooms
  PRIVATE physroom_stream spdlog::spdlog)

physroom_program(physroom-server
  SOURCES app/data_folder.cpp app/main.cpp
  PRIVATE physroom_program physroom_server_net)

physroom_program(physroom-sim
  SOURCES sim/listing.cpp sim/main.cpp sim/simulate.cpp
  PRIVATE physroom_program physroom_scenes)
