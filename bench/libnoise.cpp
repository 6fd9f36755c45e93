// Native libnoise, for noise.bench.mjs. It reads commands from its input, so that its rounds can take turns with ours:
//   node <type> <inputs> <input>... <numbers> <number>...   adds a module; the last one added is the output
//   points <count> <x y z>...                               replaces the points
//   run                                                     prints the processor's milliseconds and the sum of the values
#include <ctime>
#include <iostream>
#include <libnoise/noise.h>
#include <string>
#include <vector>

using namespace noise::module;
using Numbers = std::vector<double>;

template <class T> T *fractal(const Numbers &n) {
  auto *m = new T;
  m->SetFrequency(n[0]);
  m->SetOctaveCount(n[1]);
  m->SetLacunarity(n[2]);
  m->SetNoiseQuality(noise::NoiseQuality(n[n.size() - 2]));
  m->SetSeed(n.back());
  return m;
}

template <class T> T *persistent(const Numbers &n) {
  auto *m = fractal<T>(n);
  m->SetPersistence(n[3]);
  return m;
}

template <class T, class SetUp> T *with(SetUp setUp) {
  auto *m = new T;
  setUp(*m);
  return m;
}

// The numbers come in the order of the table of node types.
Module *make(const std::string &type, const Numbers &n) {
  if (type == "perlin") return persistent<Perlin>(n);
  if (type == "billow") return persistent<Billow>(n);
  if (type == "ridgedMulti") return fractal<RidgedMulti>(n);
  if (type == "voronoi")
    return with<Voronoi>([&](auto &m) { m.SetFrequency(n[0]), m.SetDisplacement(n[1]), m.EnableDistance(n[2]), m.SetSeed(n[3]); });
  if (type == "turbulence")
    return with<Turbulence>([&](auto &m) { m.SetFrequency(n[0]), m.SetPower(n[1]), m.SetRoughness(n[2]), m.SetSeed(n[3]); });
  if (type == "const") return with<Const>([&](auto &m) { m.SetConstValue(n[0]); });
  if (type == "clamp") return with<Clamp>([&](auto &m) { m.SetBounds(n[0], n[1]); });
  if (type == "scaleBias") return with<ScaleBias>([&](auto &m) { m.SetScale(n[0]), m.SetBias(n[1]); });
  if (type == "exponent") return with<Exponent>([&](auto &m) { m.SetExponent(n[0]); });
  if (type == "select") return with<Select>([&](auto &m) { m.SetBounds(n[0], n[1]), m.SetEdgeFalloff(n[2]); });
  if (type == "curve")
    return with<Curve>([&](auto &m) { for (size_t i = 0; i < n.size(); i += 2) m.AddControlPoint(n[i], n[i + 1]); });
  if (type == "terrace")
    return with<Terrace>([&](auto &m) {
      for (size_t i = 0; i + 1 < n.size(); i++) m.AddControlPoint(n[i]);
      m.InvertTerraces(n.back());
    });
  if (type == "cache") return new Cache;
  if (type == "add") return new Add;
  if (type == "multiply") return new Multiply;
  if (type == "min") return new Min;
  if (type == "max") return new Max;
  if (type == "blend") return new Blend;
  throw std::runtime_error("The driver has no " + type);
}

Numbers readList(size_t width = 1) {
  size_t count;
  std::cin >> count;
  Numbers list(count * width);
  for (auto &number : list) std::cin >> number;
  return list;
}

int main() {
  std::vector<Module *> modules;
  Numbers points;
  for (std::string command, type; std::cin >> command;) {
    if (command == "points") points = readList(3);
    if (command == "node") {
      std::cin >> type;
      const Numbers inputs = readList();
      modules.push_back(make(type, readList()));
      for (size_t port = 0; port < inputs.size(); port++) modules.back()->SetSourceModule(port, *modules[inputs[port]]);
    }
    if (command == "run") {
      const auto start = std::clock();
      double sum = 0;
      for (size_t at = 0; at < points.size(); at += 3) sum += modules.back()->GetValue(points[at], points[at + 1], points[at + 2]);
      std::cout << 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC << ' ' << sum << std::endl;
    }
  }
}
