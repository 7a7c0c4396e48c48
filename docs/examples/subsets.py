def subsets(nums):
    found, path = [], []

    def extend(start):
        found.append(path[:])  # base case: any path
        for i in range(start, len(nums)):  # try
            path.append(nums[i])  # choose
            extend(i + 1)  # explore
            path.pop()  # undo

    extend(0)
    return found
