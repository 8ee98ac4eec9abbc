// Reads a page as `check` does.
#pragma once

#include "check/statement/reading.hpp"

inline myosu::statement::Page page_from(std::string_view text) {
  myosu::statement::Page page = myosu::statement::split_page(text);
  split_joined_samples(page);
  return page;
}

inline std::vector<myosu::statement::Reading> readings_from(const myosu::statement::Page& page) {
  myosu::check::Strings samples;
  for (const myosu::statement::Sample& sample : page.samples) samples.push_back(sample.input);
  return readings_of(page, samples);
}

/// The best reading on one line, with no comments.
inline std::string summary_of(const std::vector<myosu::statement::Reading>& readings) {
  if (readings.empty()) return "no reading";
  const myosu::statement::Reading& reading = readings[0];
  std::string text;
  for (const std::string& line : reading.layout) text += line + "; ";
  text += "where";
  for (const auto& line : reading.stated) text += "; " + line.notation;
  if (!reading.guessed.empty()) text += "; guessed";
  for (const std::string& line : reading.guessed) text += "; " + line;
  for (const std::string& sentence : reading.unread) text += "; unread: " + sentence;
  return text;
}
