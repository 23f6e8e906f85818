// The usual headers are compiled ahead. The others take seconds, so they are a second resort.
#include <bits/usual.h>

#ifdef MONODOMINO_WHOLE_LIBRARY
#include <any>
#include <atomic>
#include <bit>
#include <charconv>
#include <cinttypes>
#include <compare>
#include <concepts>
#include <format>
#include <forward_list>
#include <mutex>
#include <numbers>
#include <print>
#include <ranges>
#include <regex>
#include <span>
#include <thread>
#include <valarray>
#include <variant>
#endif
