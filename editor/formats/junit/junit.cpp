#include "formats/junit/junit.hpp"

#include "formats/exporting/xml.hpp"

#include <algorithm>
#include <cmath>

namespace alcove::editor {
namespace {

bool failsTheBuild(const Finding& finding) {
    return finding.severity == Severity::Error && !finding.waivedBecause;
}

bool isWaivedFinding(const Finding& finding) {
    return finding.waivedBecause.has_value();
}

/// Stable from run to run, so that a build server can follow one finding's history.
std::string testCaseName(const Finding& finding) {
    std::string name = finding.rule;
    name += finding.subject.id.empty() ? "" : ": " + finding.subject.id;
    name += finding.subject.room.empty() ? "" : " in " + finding.subject.room;
    return name;
}

pugi::xml_node addTestCase(pugi::xml_node parent, const CheckedSuite& suite, const std::string& name) {
    return xml::add(parent, "testcase", {{"classname", suite.name}, {"name", name}});
}

void addFindingCase(pugi::xml_node parent, const CheckedSuite& suite, const Finding& finding) {
    const pugi::xml_node testCase = addTestCase(parent, suite, testCaseName(finding));
    if (finding.waivedBecause) {
        xml::add(testCase, "skipped", {{"message", "Waived: " + *finding.waivedBecause}});
    }
    const pugi::xml_node detail =
        failsTheBuild(finding) ? xml::add(testCase, "failure", {{"type", finding.rule}, {"message", finding.message}})
                               : xml::add(testCase, "system-out", {});
    xml::setText(detail, std::string(nameOf(finding.severity)) + ": " + finding.message);
}

} // namespace

std::string junitReport(std::span<const CheckedSuite> suites) {
    pugi::xml_document document;
    const pugi::xml_node root = xml::add(document, "testsuites", {{"name", "alcove check"}});
    for (const CheckedSuite& suite : suites) {
        const auto count = [&](auto isCounted) {
            return static_cast<double>(std::ranges::count_if(suite.findings, isCounted));
        };
        const pugi::xml_node node = xml::add(root, "testsuite",
                                             {{"name", suite.name},
                                              {"tests", std::max(1.0, static_cast<double>(suite.findings.size()))},
                                              {"failures", count(failsTheBuild)},
                                              {"errors", 0.0},
                                              {"skipped", count(isWaivedFinding)},
                                              {"time", std::round(suite.seconds * 1000) / 1000}});
        if (suite.findings.empty()) {
            addTestCase(node, suite, "no findings");
        }
        for (const Finding& finding : suite.findings) {
            addFindingCase(node, suite, finding);
        }
    }
    return xml::toText(document);
}

} // namespace alcove::editor
