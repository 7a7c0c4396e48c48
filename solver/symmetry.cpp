#include "solver/symmetry.h"

#include <algorithm>

namespace nq {

Queens transformed(const Queens& queens, Symmetry symmetry) {
    const int n = queens.size();
    Queens image(n);
    for (int row = 0; row < n; ++row) {
        if (queens[row] != none)
            image.put(transformed({row, queens[row]}, n, symmetry));
    }
    return image;
}

std::vector<Relative> family(const Queens& solution) {
    std::vector<Relative> relatives;
    for (const Symmetry symmetry : allSymmetries) {
        const Queens image = transformed(solution, symmetry);
        if (std::ranges::find(relatives, image, &Relative::queens) == relatives.end())
            relatives.push_back({symmetry, image});
    }
    return relatives;
}

bool leadsFamily(const Queens& solution) {
    return std::ranges::none_of(allSymmetries, [&](Symmetry symmetry) {
        return transformed(solution, symmetry) < solution;
    });
}

} // namespace nq
